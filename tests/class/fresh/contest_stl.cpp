#include<bits/stdc++.h>
using namespace std;
const int N=35,K=300005,INF=0x3f3f3f3f;
int n,m,k,p,tp,now=1,fx,db;
string nm[N],pd[K];
vector<string> sp[N];
map<char,int> r1,r2;
int num(string s)
{
	int x=0;
	for(int i=1;i<(int)s.size();i++) x=x*10+s[i]-'0';
	return x;
}
bool jie(string s)
{
	return s=="PASS"||s=="TURN"||s=="DOUBLE";
}
int calc(string s)
{
	int x=num(s);
	switch(s[0])
	{
		case 'A':x=p+x;break;
		case 'B':x=p-x;break;
		case 'C':x=p*2;break;
		case 'D':x=(int)floor(p/2.0);break;
	}
	return x;
}
void chu(int u,int i)
{
	printf("%s used %s,now p=%d.\n",nm[u].c_str(),sp[u][i].c_str(),p);
	sp[u].erase(sp[u].begin()+i);
	sp[u].push_back(pd[++tp]);
}
bool big(int u)
{
	int mx=-INF,id=-1;
	for(int i=0;i<3;i++)
	{
		if(jie(sp[u][i])) continue;
		int t=calc(sp[u][i]);
		if(t>99) continue;
		if(t>mx||(t==mx&&r1[sp[u][i][0]]<r1[sp[u][id][0]])) mx=t,id=i;
	}
	if(id==-1) return 0;
	p=mx;chu(u,id);
	return 1;
}
bool sml(int u)
{
	int mn=INF,id=-1;
	for(int i=0;i<3;i++)
	{
		int v=calc(sp[u][i]);
		if(v<=99&&(v<mn||(v==mn&&r2[sp[u][i][0]]<r2[sp[u][id][0]]))) mn=v,id=i;
	}
	if(id<0) return 0;
	p=mn;chu(u,id);
	return 1;
}
bool esc(int u)
{
	int a=-1,b=-1,c=-1;
	for(int i=0;i<3;i++)
	{
		if(sp[u][i]=="PASS") a=i;
		if(sp[u][i]=="TURN") b=i;
		if(sp[u][i]=="DOUBLE") c=i;
	}
	if(a!=-1) chu(u,a);
	else if(b!=-1) chu(u,b),fx=-fx;
	else if(c!=-1) chu(u,c),db=1;
	else return 0;
	return 1;
}
int main()
{
	ios::sync_with_stdio(0);
	cin>>n>>m>>k;
	for(int i=1;i<=n;i++)
	{
		sp[i].resize(3);
		cin>>nm[i]>>sp[i][0]>>sp[i][1]>>sp[i][2];
	}
	for(int i=1;i<=k;i++) cin>>pd[i];
	r1['C']=1,r1['A']=2,r1['B']=3,r1['D']=4,r1['E']=5;
	r2['D']=1,r2['B']=2,r2['A']=3,r2['C']=4,r2['E']=5;
	for(int T=1;T<=m;T++)
	{
		printf("Round %d:\n",T);
		p=0;fx=1;db=0;
		while(1)
		{
			if(db)
			{
				if(!esc(now))
				{
					if(!sml(now)) break;
					db=0;continue;
				}
			}
			else if(!big(now)&&!esc(now)) break;
			now+=fx;
			if(now>n) now=1;
			if(now<1) now=n;
		}
		printf("%s lost the game.\n",nm[now].c_str());
		for(int j=0;j<3;j++) sp[now][j]=pd[++tp];
	}
	return 0;
}
