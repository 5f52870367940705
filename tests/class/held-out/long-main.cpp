#include<bits/stdc++.h>
using namespace std;
string name[40],a[40][5],pai[300010];
int n,m,k,head=1,now=1;
int main()
{
	ios::sync_with_stdio(false);
	cin>>n>>m>>k;
	for(int i=1;i<=n;i++) cin>>name[i]>>a[i][1]>>a[i][2]>>a[i][3];
	for(int i=1;i<=k;i++) cin>>pai[i];
	bool shun=true;
	for(int r=1;r<=m;r++)
	{
		cout<<"Round "<<r<<":\n";
		int p=0;
		bool jia=false;
		shun=true;
		while(1)
		{
			int w=0,y=0,ps=0,tn=0,db=0;
			for(int i=1;i<=3;i++)
			{
				if(a[now][i]=="PASS") ps=i;
				if(a[now][i]=="TURN") tn=i;
				if(a[now][i]=="DOUBLE") db=i;
			}
			if(jia&&ps+tn+db>0)
			{
				if(ps) w=ps;
				else if(tn) w=tn,shun=!shun;
				else w=db;
			}
			else if(jia)
			{
				int mn=100;
				for(int i=1;i<=3;i++)
				{
					string s=a[now][i];
					int x=atoi(s.c_str()+1),t=0,z=0;
					if(s[0]=='D') t=floor(p/2.0),z=5;
					if(s[0]=='B') t=p-x,z=4;
					if(s[0]=='A') t=p+x,z=3;
					if(s[0]=='C') t=p*2,z=2;
					if(s[0]=='E') t=x,z=1;
					if(t>99) continue;
					if(t<mn||(t==mn&&z>y)) mn=t,y=z,w=i;
				}
				if(w==0) break;
				p=mn;
				cout<<name[now]<<" used "<<a[now][w]<<",now p="<<p<<".\n";
				a[now][w]=pai[head++];
				//second card
				int mx=-1e9;
				w=0;y=0;
				for(int i=1;i<=3;i++)
				{
					string s=a[now][i];
					if(s=="PASS") {ps=i;continue;}
					if(s=="TURN") {tn=i;continue;}
					if(s=="DOUBLE") {db=i;continue;}
					int x=atoi(s.c_str()+1),t=0,z=0;
					if(s[0]=='C') t=p*2,z=5;
					if(s[0]=='A') t=p+x,z=4;
					if(s[0]=='B') t=p-x,z=3;
					if(s[0]=='D') t=floor(p/2.0),z=2;
					if(s[0]=='E') t=x,z=1;
					if(t>99) continue;
					if(t>mx||(t==mx&&z>y)) mx=t,y=z,w=i;
				}
				if(w) p=mx,jia=false;
				else if(ps) w=ps,jia=false;
				else if(tn) w=tn,shun=!shun,jia=false;
				else if(db) w=db;
				else break;
			}
			else
			{
				int mx=-1e9;
				for(int i=1;i<=3;i++)
				{
					string s=a[now][i];
					if(s=="PASS"||s=="TURN"||s=="DOUBLE") continue;
					int x=atoi(s.c_str()+1),t=0,z=0;
					if(s[0]=='C') t=p*2,z=5;
					if(s[0]=='A') t=p+x,z=4;
					if(s[0]=='B') t=p-x,z=3;
					if(s[0]=='D') t=floor(p/2.0),z=2;
					if(s[0]=='E') t=x,z=1;
					if(t>99) continue;
					if(t>mx||(t==mx&&z>y)) mx=t,y=z,w=i;
				}
				if(w) p=mx;
				else if(ps) w=ps;
				else if(tn) w=tn,shun=!shun;
				else if(db) w=db,jia=true;
				else break;
			}
			cout<<name[now]<<" used "<<a[now][w]<<",now p="<<p<<".\n";
			a[now][w]=pai[head++];
			if(shun)
			{
				now++;
				if(now>n) now=1;
			}
			else
			{
				now--;
				if(now==0) now=n;
			}
		}
		cout<<name[now]<<" lost the game.\n";
		a[now][1]=pai[head++];
		a[now][2]=pai[head++];
		a[now][3]=pai[head++];
	}
	return 0;
}
