#include <stdio.h>
#include <string.h>
char name[32][24],s[16];
char cs[18][8]={"C2","A1","A2","A5","A9","A19","A49","A99","B1","B9","B19",
                "D2","E0","E49","E99","PASS","TURN","DOUBLE"};
int mul[15]={2,1,1,1,1,1,1,1,1,1,1,1,0,0,0};
int add[15]={0,1,2,5,9,19,49,99,-1,-9,-19,0,0,49,99};
int ord[15]={11,8,9,10,1,2,3,4,5,6,7,0,12,13,14};
int cnt[32][18],pile[300005],top;
int n,m,k,p;
int rd()
{
    int i;
    scanf("%s",s);
    for(i=0;i<18;i++)
        if(strcmp(s,cs[i])==0) return i;
    return 0;
}
int calc(int c)
{
    if(c==11)
    {
        if(p<0) return (p-1)/2;
        return p/2;
    }
    return p*mul[c]+add[c];
}
void put(int x,int c)
{
    printf("%s used %s,now p=%d.\n",name[x],cs[c],p);
    cnt[x][c]--;
    cnt[x][pile[top++]]++;
}
int main()
{
    int i,j,c,t,best,now=1,rnd=0,fx,flag,step;
    scanf("%d%d%d",&n,&m,&k);
    for(i=1;i<=n;i++)
    {
        scanf("%s",name[i]);
        for(j=0;j<3;j++) cnt[i][rd()]++;
    }
    for(i=0;i<k;i++) pile[i]=rd();
START:
    if(++rnd>m) return 0;
    printf("Round %d:\n",rnd);
    p=0; fx=1; flag=0;
PLAY:
    step=fx;
    if(flag==0) goto MAX;
    if(cnt[now][15]||cnt[now][16]||cnt[now][17]) goto JIE;
    c=-1; best=100;
    for(i=0;i<15;i++)
    {
        if(!cnt[now][ord[i]]) continue;
        t=calc(ord[i]);
        if(t<best) best=t,c=ord[i];
    }
    if(c==-1) goto LOSE;
    p=best;
    put(now,c);
    flag=0;
    goto MAX;
MAX:
    c=-1; best=-1000000;
    for(i=0;i<15;i++)
    {
        if(!cnt[now][i]) continue;
        t=calc(i);
        if(t<100&&t>best) best=t,c=i;
    }
    if(c==-1) goto JIE;
    p=best;
    put(now,c);
    goto NEXT;
JIE:
    for(c=15;c<18;c++)
        if(cnt[now][c]) break;
    if(c==18) goto LOSE;
    put(now,c);
    if(c==16) fx=-fx,step=fx;
    if(c==17) flag=1;
NEXT:
    now+=step;
    if(now==n+1) now=1;
    if(now==0) now=n;
    goto PLAY;
LOSE:
    printf("%s lost the game.\n",name[now]);
    memset(cnt[now],0,sizeof(cnt[now]));
    for(j=0;j<3;j++) cnt[now][pile[top++]]++;
    goto START;
}
